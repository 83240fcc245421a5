{5, Purpose::steps, 2, unpack("1/")},
