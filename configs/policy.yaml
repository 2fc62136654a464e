reference: {bias: 0, near: 0.5, second: 0.5, likely: -1.5}
source: {bias: 1, near: 0.2, wide: 0.5, second: 0.2, likely: -1.5}
mention: {bias: -0.5, near: 0.3, second: 0.3, found: 4}
rules: {bias: 1, likely: -2, weak: -0.3}
mention_rules: {bias: -1, found: 4}
