"""An append-only, resumable store of records."""
