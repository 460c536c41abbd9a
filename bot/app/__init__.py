"""Use cases, the unit of work and its commit, drafts, deadlines and the clock. No aiogram, and no words."""
