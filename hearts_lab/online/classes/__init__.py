"""A live class on the server: who may do what, what each page is sent, and how it is started."""
