# Outputs from several fields, written and labelled by a model. Thirteen of the 28 are wrong on purpose,
# so the gate is set to let those through, and no more. A real gate would be tighter.
name: factlint example
data: cases.jsonl
checks:
  entities:
    aliases:
      paracetamol: [acetaminophen]
    terms: [amoxicillin, azithromycin]
gate:
  min_pass_rate: 0.5
  max_similar_but_wrong: 10
  tags:
    science: {min_pass_rate: 0.6}
