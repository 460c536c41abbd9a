"""Who may ask for what, and which handler gets it: the request, rights, throttling, parsing and the FSM."""
