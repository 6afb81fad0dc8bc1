"""Draws blocks of text, tables and plots as HTML, in the terminal and as files. It knows no subject."""
