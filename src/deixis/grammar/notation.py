"""The grammar as text. Authors write it, people read it, and model files store it.

    Start -> Call [0.4] | Show [0.6]
    Call -> "call" Who "please"?0.2 => call
    Who -> "this person" handwriting:$contact within 2s
    deictic complementary: "this"

Reading what was written gives the same grammar back. docs/grammar.md is the reference.
"""

from deixis.grammar.reading import read_grammar, read_rules
from deixis.grammar.writing import write_grammar

__all__ = ["read_grammar", "read_rules", "write_grammar"]
