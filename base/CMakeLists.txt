kit2048_room(base)
