// Newer versions of Visual Studio make this for each project, with nothing in it.
