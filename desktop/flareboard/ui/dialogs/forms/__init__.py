"""Forms generated from the types of components and missions. Start at `form.Form`."""
