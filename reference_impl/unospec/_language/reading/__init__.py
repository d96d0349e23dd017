"""Reading rule files: YAML with positions, then conditions and effects by Lark."""
