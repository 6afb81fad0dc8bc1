"""One file for each method that comes with vlajax. A new file here is found without being listed."""
