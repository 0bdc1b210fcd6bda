"""What the named intrinsics mean. The compiler folds constants with these, and the Python back end calls them."""
