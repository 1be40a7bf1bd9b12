"""The mission sheet, as a picture or a PDF."""
