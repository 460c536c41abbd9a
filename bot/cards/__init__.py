"""Pure drawing: from one reader's view to a message's text and buttons. Nothing here sends or stores."""
