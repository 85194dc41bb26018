BELOW = float(open("below.txt").read())
