"""The reference site: an MkDocs plugin and theme."""
