import { LIMITS } from '../limits'
import { message } from '../message'
import { amountInField, doubtAboutPoint, isAmountMark, whyNoAmount } from './amount'
import { commaFault } from './commas'
import { SyntaxFault, type Expression, type Operator, type Span } from './syntax'
import { tokenise, type Token } from './tokens'

const [COMPARISON, SUM, PRODUCT, POWER] = [1, 2, 3, 4]

const BINDING = new Map<string, number>([
  ...['=', '<>', '<', '<=', '>', '>='].map((operator) => [operator, COMPARISON] as const),
  ['+', SUM],
  ['-', SUM],
  ['*', PRODUCT],
  ['/', PRODUCT],
  ['^', POWER],
])

function literal(value: number, { start, end }: Span): Expression {
  if (!Number.isFinite(value)) throw new SyntaxFault({ start, end }, message('formula.tooLarge'))
  return { type: 'number', value, start, end }
}

function unexpected(token: Token): SyntaxFault {
  if (token.kind === 'end') return new SyntaxFault(token, message('formula.unfinished'))
  if (token.text === '#') return new SyntaxFault(token, message('formula.remainder'))
  if (/^["“”]$/.test(token.text)) return new SyntaxFault(token, message('formula.unclosedText'))
  const key = isAmountMark(token.text) ? 'formula.amountInFormula' : 'formula.unexpected'
  return new SyntaxFault(token, message(key, { text: token.text, position: token.start + 1 }))
}

/** A Pratt parser. */
class Parser {
  private at = 0
  private nesting = 0

  constructor(private readonly tokens: Token[]) {}

  formula(): Expression {
    this.take('=')
    const expression = this.expression(COMPARISON)
    if (this.next.kind !== 'end') throw unexpected(this.next)
    return expression
  }

  private get next(): Token {
    return this.tokens[this.at]
  }

  /** Empty for a name, even one such as [%]. */
  private get symbol(): string {
    return this.next.kind === 'symbol' ? this.next.text : ''
  }

  private take(symbol: string): boolean {
    if (this.symbol !== symbol) return false
    this.at++
    return true
  }

  private checkNesting(extra: number): void {
    if (this.nesting + extra <= LIMITS.formulaNesting) return
    throw new SyntaxFault(this.next, message('formula.tooDeep', { limit: LIMITS.formulaNesting }))
  }

  private nested(weakest: number): Expression {
    this.checkNesting(1)
    this.nesting++
    const expression = this.expression(weakest)
    this.nesting--
    return expression
  }

  /** Reads on while operators bind at least as tightly as `weakest`. */
  private expression(weakest: number): Expression {
    let left = this.operand()
    for (let signs = 1; this.symbol === '%'; signs++) {
      this.checkNesting(signs)
      const { start, end } = this.tokens[this.at++]
      left = { type: 'percent', operand: left, start, end }
    }
    for (let compared = false; ;) {
      const { text, start, end } = this.next
      const binding = BINDING.get(this.symbol) ?? 0
      if (binding < weakest) return left
      // 1 < x < 3 would compare a 0 or 1 with 3, which is never what is meant.
      if (compared) throw new SyntaxFault(this.next, message('formula.chainedComparison'))
      compared = binding === COMPARISON
      this.at++
      const right = binding === POWER ? this.nested(POWER) : this.expression(binding + 1)
      left = { type: 'binary', operator: text as Operator, left, right, start, end }
    }
  }

  private operand(): Expression {
    const token = this.tokens[this.at++]
    const { kind, text, start, end } = token
    if (kind === 'number') return literal(Number(text), token)
    if (kind === 'text') return { type: 'text', value: text.slice(1, -1).replaceAll('""', '"'), start, end }
    if (kind === 'name') return this.symbol === '(' ? this.call(token) : { type: 'name', name: text, start, end }
    if (text === '+') return this.nested(POWER)
    if (text === '-') return { type: 'negate', operand: this.nested(POWER), start, end }
    if (text !== '(') throw unexpected(token)
    const inner = this.nested(COMPARISON)
    this.close(token)
    return inner
  }

  private call({ text, start, end }: Token): Expression {
    const opening = this.tokens[this.at++]
    const args: Expression[] = []
    if (this.symbol !== ')') {
      do args.push(this.nested(COMPARISON))
      while (this.take(','))
    }
    this.close(opening)
    return { type: 'call', name: text.toLowerCase(), args, start, end }
  }

  private close(opening: Token): void {
    if (this.take(')')) return
    if (this.next.kind !== 'end') throw unexpected(this.next)
    throw new SyntaxFault(opening, message('formula.unclosed', { position: opening.start + 1 }))
  }
}

/** Throws a `SyntaxFault`. A long sum leans left, so walk the `left` of a binary expression in a loop. */
export function parse(text: string): Expression {
  const whole = { start: 0, end: text.length }
  if (text.length > LIMITS.formulaLength) {
    throw new SyntaxFault(whole, message('formula.tooLong', { limit: LIMITS.formulaLength }))
  }
  if (!text.trim()) throw new SyntaxFault(whole, message('formula.empty'))
  const amount = amountInField(text)
  const doubt = amount ? doubtAboutPoint(amount, text) : whyNoAmount(text)
  if (doubt) throw new SyntaxFault(whole, doubt)
  if (amount) return literal(amount.value, whole)
  const tokens = tokenise(text)
  const comma = commaFault(text, tokens)
  if (comma) throw new SyntaxFault(comma, comma.message)
  return new Parser(tokens).formula()
}
