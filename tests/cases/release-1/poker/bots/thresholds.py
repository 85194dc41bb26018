CALL_BELOW = float(open("call_below.txt").read())
