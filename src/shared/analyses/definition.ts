import type { Id } from '../id'
import type { MessageKey } from '../locales/keys'
import type { Language, Translate } from '../locales/translator'
import type { Message } from '../message'
import type { LinkedProject } from '../project/link'
import type { Steps } from '../steps'
import type { Table } from '../table/model'
import type { Tree } from '../tree/model'
import type { Solution } from '../tree/solution'
import type { Blocks } from './blocks'

/** The tree that an analysis is about, solved. */
export interface Subject {
  project: LinkedProject
  tree: Tree
  solution: Solution
}

export interface Job<Options> extends Subject {
  options: Options
  /** The rows of the datasets that the analysis asked for. */
  tables: ReadonlyMap<Id, Table>
}

/** Whom a result is put into words for, and where. */
export interface Audience {
  tree: Tree
  t: Translate
  language: Language
  medium: 'window' | 'paper' | 'terminal'
}

/** All that the window, the command line, the report and the workbook know of an analysis. */
export interface Analysis<Options = unknown, Result = unknown, ForView = unknown> {
  /** Also the key of its options in a tree. */
  id: string
  title: MessageKey
  /** Its command's help, in place of the general one. */
  usage?: MessageKey
  /** It is about the decision that is chosen for study. Set by `studying`. */
  followsStudy?: boolean
  /** Cheap enough for every keystroke. */
  applies(subject: Subject): boolean
  /** As saved with the tree, or the defaults. */
  options(tree: Tree): Options
  datasets?(subject: Subject, options: Options): Id[]
  /** The result is plain data, so that it can cross threads. */
  run(job: Job<Options>): Steps<Result>
  answer(result: Result, audience: Audience): Message
  /** The charts, tables and remarks that follow the answer. */
  blocks(result: Result, audience: Audience): Blocks
  /** What its own view needs besides, such as the inputs to choose from. The rest of a result stays in the worker. */
  forView?(result: Result): ForView
  /** It has a section of the report wherever it applies. This is only for where that needs more than the default. */
  inReport?: {
    title?: MessageKey
    /** Otherwise the section starts unticked. */
    isWanted?(this: void, options: Options): boolean
    /** It is worked out last, so that the other sections show first. */
    isSlow?: boolean
    /** Whether the recommendation quotes the answer. */
    isKey?(this: void, result: Result): boolean
  }
  /** What its command prints under --json. A Map is written as an object. */
  json(result: Result, audience: Audience): object
}

type Usual = 'applies' | 'options'

/** Infers the types of the options and the result. Unless it says otherwise, an analysis always applies and has no options. */
export const defineAnalysis = <Options, Result, ForView = undefined>(
  analysis: Omit<Analysis<Options, Result, ForView>, Usual> & Partial<Pick<Analysis<Options>, Usual>>,
): Analysis<Options, Result, ForView> => ({ applies: () => true, options: () => ({}) as Options, ...analysis })
