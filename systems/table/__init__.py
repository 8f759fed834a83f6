"""The table's rule language: its words, its reader and its interpreter."""
