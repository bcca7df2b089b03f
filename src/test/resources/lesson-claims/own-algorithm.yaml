# Its pages ask questions, and give no reasons.
{}
