"""What every part of the window stands on: Qt's start-up, the theme and art, widgets and preferences."""
