"""Measurements for the manual's page on performance."""
