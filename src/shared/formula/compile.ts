import { message, type Message } from '../message'
import { FUNCTIONS, OPERATIONS, type Signature } from './functions'
import { parse } from './parse'
import { SyntaxFault, type Expression, type Fault, type Span, type Value } from './syntax'
import { textFault } from './value'

/** What a formula is worked out against. */
export interface Context {
  /** The value of the formula's `names[slot]`, or NaN where it has none. */
  read(slot: number): number
  /** The text that `names[slot]` holds. Asked only after `read` gave NaN. */
  readText?(slot: number): string | undefined
  /** A quantile of the distribution of `names[slot]`. Asked only after `read` gave a number. */
  percentile?(slot: number, share: number): number
  /** Hears why the formula is about to give NaN. */
  fail(fault: Fault): void
}

type Evaluate<Result = number> = (context: Context) => Result

export interface Formula {
  /** The variables that it names, each once, with their first mention. */
  names: (Span & {
    name: string
    /** It is the variable's distribution that is read. Its value, if that is read too, has a slot of its own. */
    isSpread?: true
  })[]
  /** A finite number, or NaN after a fault or after reading NaN. Text comes as a fault that holds it. */
  evaluate: Evaluate
}

function fail(context: Context, { start, end }: Span, why: Message): number {
  context.fail({ message: why, start, end })
  return NaN
}

type Of<Type> = Extract<Expression, { type: Type }>

function whyNotFinite({ operator }: Of<'binary'>, a: number, b: number, result: number): Message {
  if (operator === '/' ? b === 0 : operator === '^' && a === 0) return message('formula.divisionByZero')
  return message(Number.isNaN(result) ? 'formula.negativeBase' : 'formula.tooLarge')
}

type Equality = Of<'binary'> & { operator: '=' | '<>' }

const isEquality = (part: Expression): part is Equality =>
  part.type === 'binary' && (part.operator === '=' || part.operator === '<>')

const isChoice = (part: Expression) => part.type === 'call' && (part.name === 'if' || part.name === 'choose')

/** As in Excel, text is equal whatever its case, and never equals a number. */
function compileEquality({ operator }: Equality, left: Evaluate<Value>, right: Evaluate<Value>): Evaluate {
  const apply = OPERATIONS[operator]
  return (context) => {
    const a = left(context)
    const b = Number.isNaN(a) ? NaN : right(context)
    if (Number.isNaN(b)) return NaN
    if (typeof a === 'number' && typeof b === 'number') return apply(a, b)
    const isEqual = typeof a === 'string' && typeof b === 'string' && a.toLowerCase() === b.toLowerCase()
    return Number(isEqual === (operator === '='))
  }
}

/** A run such as a + b − c becomes one loop, so its length costs no stack. */
function compileRun(last: Of<'binary'>, compile: (part: Expression) => Evaluate): Evaluate {
  const run = [last]
  for (let part = last.left; part.type === 'binary' && !isEquality(part); part = part.left) run.push(part)
  run.reverse()
  const first = compile(run[0].left)
  const steps = run.map((part) => ({ part, apply: OPERATIONS[part.operator], operand: compile(part.right) }))
  return (context) => {
    let a = first(context)
    for (let step = 0; step < steps.length && !Number.isNaN(a); step++) {
      const { part, apply, operand } = steps[step]
      const b = operand(context)
      if (Number.isNaN(b)) return NaN
      const result = apply(a, b)
      a = Number.isFinite(result) ? result : fail(context, part, whyNotFinite(part, a, b, result))
    }
    return a
  }
}

/** The function that is called, if there is one of that name and it takes so many values. */
export function builtinOf<Known extends Signature>(call: Of<'call'>, functions: ReadonlyMap<string, Known>): Known {
  const { name } = call
  const builtin = functions.get(name)
  if (!builtin) {
    throw new SyntaxFault(call, message('formula.unknownFunction', { name, known: [...functions.keys()] }))
  }
  const count = call.args.length
  if (count < builtin.least || count > builtin.most) {
    throw new SyntaxFault(call, message('formula.arity', { name, count, usage: builtin.usage }))
  }
  return builtin
}

/** `if` and `choose` work out only the value that they take. */
function compileChoice<Result>(
  call: Of<'call'>,
  compile: (part: Expression) => Evaluate,
  compileOption: (part: Expression) => Evaluate<Result>,
): Evaluate<Result | number> {
  builtinOf(call, FUNCTIONS)
  const test = compile(call.args[0])
  const options = call.args.slice(1).map(compileOption)
  if (call.name === 'if') {
    const [yes, no = () => 0] = options
    return (context) => {
      const condition = test(context)
      return Number.isNaN(condition) ? NaN : condition ? yes(context) : no(context)
    }
  }
  return (context) => {
    const index = test(context)
    const option = options[Math.trunc(index) - 1]
    if (option) return option(context)
    return Number.isNaN(index) ? NaN : fail(context, call, message('formula.noChoice', { index, last: options.length }))
  }
}

function compileCall(call: Of<'call'>, compile: (part: Expression) => Evaluate): Evaluate {
  const { name } = call
  const builtin = builtinOf(call, FUNCTIONS)
  const args = call.args.map(compile)
  const count = args.length
  const values = args.map(() => NaN)
  return (context) => {
    for (let at = 0; at < count; at++) if (Number.isNaN((values[at] = args[at](context)))) return NaN
    const result = builtin.apply(values)
    if (Number.isFinite(result)) return result
    return fail(
      context,
      call,
      message(name === 'irr' ? 'formula.noIrr' : 'formula.noValue', { call: `${name}(${values.join(', ')})` }),
    )
  }
}

function compileExpression(expression: Expression): Formula {
  const names: Formula['names'] = []
  const slots = new Map<string, number>()

  function slotOf(part: Of<'name'>): number {
    const slot = slots.get(part.name) ?? names.push(part) - 1
    slots.set(part.name, slot)
    return slot
  }

  function compilePercentile(call: Of<'call'>): Evaluate {
    builtinOf(call, FUNCTIONS)
    const [variable, last] = call.args
    if (variable.type !== 'name') throw new SyntaxFault(call, message('estimate.percentileOfName'))
    const slot = names.push({ ...variable, isSpread: true }) - 1
    const shareIn = compile(last)
    return (context) => {
      if (!context.percentile) return fail(context, call, message('estimate.noDistribution', { name: variable.name }))
      const share = Number.isNaN(context.read(slot)) ? NaN : shareIn(context)
      if (Number.isNaN(share)) return NaN
      if (share <= 0 || share >= 1) return fail(context, call, message('estimate.badShare', { share: String(share) }))
      const value = context.percentile(slot, share)
      return Number.isFinite(value) ? value : fail(context, call, message('formula.tooLarge'))
    }
  }

  /** A part that may be text. */
  function compileValue(part: Expression): Evaluate<Value> {
    if (part.type === 'text') return () => part.value
    if (part.type === 'call' && isChoice(part)) return compileChoice(part, compile, compileValue)
    if (part.type !== 'name') return compile(part)
    const slot = slotOf(part)
    return (context) => {
      const value = context.read(slot)
      return Number.isNaN(value) ? (context.readText?.(slot) ?? NaN) : value
    }
  }

  /** A part that must be a number. */
  function compile(part: Expression): Evaluate {
    switch (part.type) {
      case 'number':
        return () => part.value
      case 'text':
        return (context) => fail(context, part, message('formula.textInArithmetic', { text: part.value }))
      case 'name': {
        const slot = slotOf(part)
        return (context) => {
          const value = context.read(slot)
          const text = Number.isNaN(value) ? context.readText?.(slot) : undefined
          return text === undefined
            ? value
            : fail(context, part, message('formula.nameIsText', { name: part.name, text }))
        }
      }
      case 'negate':
      case 'percent': {
        const operand = compile(part.operand)
        return part.type === 'negate' ? (context) => 0 - operand(context) : (context) => operand(context) / 100
      }
      case 'binary':
        return isEquality(part)
          ? compileEquality(part, compileValue(part.left), compileValue(part.right))
          : compileRun(part, compile)
      case 'call':
        if (part.name === 'percentile') return compilePercentile(part)
        return isChoice(part) ? compileChoice(part, compile, compile) : compileCall(part, compile)
    }
  }

  const mayBeText = expression.type === 'text' || expression.type === 'name' || isChoice(expression)
  if (!mayBeText) return { names, evaluate: compile(expression) }
  const whole = compileValue(expression)
  function evaluate(context: Context): number {
    const value = whole(context)
    if (typeof value === 'number') return value
    context.fail(textFault(value, expression))
    return NaN
  }
  return { names, evaluate }
}

export const faultyFormula = (fault: Fault): Formula => ({
  names: [],
  evaluate: (context) => fail(context, fault, fault.message),
})

const CACHE_SIZE = 200_000
const cache = new Map<string, Formula>()

/** Never throws: text that cannot be read gives a formula that reports its fault. */
export function compileFormula(text: string): Formula {
  let formula = cache.get(text)
  if (formula) return formula
  try {
    formula = compileExpression(parse(text))
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error
    formula = faultyFormula(error.fault)
  }
  if (cache.size >= CACHE_SIZE) cache.clear()
  cache.set(text, formula)
  return formula
}

export const unknownName = ({ name, start, end }: Formula['names'][number]): Fault => ({
  message: message('formula.unknownName', { name }),
  start,
  end,
})

/** One formula on its own: its value, or why it has none. */
export function evaluateFormula(text: string, variables: ReadonlyMap<string, Value> = new Map()): number | Fault {
  const { names, evaluate } = compileFormula(text)
  let fault: Fault | undefined
  const value = evaluate({
    read(slot) {
      const found = variables.get(names[slot].name)
      if (found === undefined) fault = unknownName(names[slot])
      return typeof found === 'number' ? found : NaN
    },
    readText(slot) {
      const found = variables.get(names[slot].name)
      return typeof found === 'string' ? found : undefined
    },
    fail: (found) => void (fault = found),
  })
  return fault ?? value
}

/** NaN for a field that is blank, wrong, or follows a variable. */
export function constantIn(text: string): number {
  const value = evaluateFormula(text)
  return typeof value === 'number' ? value : NaN
}
