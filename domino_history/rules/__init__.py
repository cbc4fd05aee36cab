"""The vocabulary of rules, and rule files: loading, borrowing, readings and differences."""
