"""The evidence: sources, citations and dated claims."""
