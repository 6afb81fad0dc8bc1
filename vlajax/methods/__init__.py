"""The methods that repair a policy, and the labels by which users name them."""
