"""What a Survivor can do in the Players' Phase."""
