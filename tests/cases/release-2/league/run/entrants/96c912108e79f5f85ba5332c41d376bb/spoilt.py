def act(view)
