"""What the host sees of the phones: the codes that let guests in, and the dialog about them."""
