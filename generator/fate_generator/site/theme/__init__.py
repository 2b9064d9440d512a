"""The MkDocs theme. Its files are templates and assets."""
