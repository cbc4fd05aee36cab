"""What a chapter can say and show of measured play. Its figures are computed as the book is built."""
