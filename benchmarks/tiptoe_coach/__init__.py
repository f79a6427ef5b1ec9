"""How true Tip-Toe's coach is: python -m benchmarks.tiptoe_coach"""
