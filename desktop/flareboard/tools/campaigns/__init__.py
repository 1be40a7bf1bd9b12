"""Playing a campaign: where it stands, how its next mission starts, and making one by surprise."""
