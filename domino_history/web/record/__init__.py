"""The page on which any record opens in the viewer."""
