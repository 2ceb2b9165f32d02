"""Works out what no game can do. Whatever it cannot tell, it takes to be possible."""
