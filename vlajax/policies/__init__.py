"""The policy interface and the policies that come with vlajax."""
