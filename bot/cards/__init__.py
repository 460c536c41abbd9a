"""Cards: pure functions from a view and a language to text and a keyboard."""
