"""The rules, as the actions that the player takes and the steps that follow from them."""
