//! Checks a solution to either puzzle, and finds a small input that breaks it.
