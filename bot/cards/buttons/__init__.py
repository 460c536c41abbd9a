"""What each button and prompt asks for: one class with named fields, by the chat that it appears in.

Old buttons stay in chats, so a verb and the order of its fields never change. A new field goes last,
with a default.
"""
