// The build puts this in the place of `fflate`. Its own `zip` starts workers from strings, which the page's content
// security policy forbids, and its Node build declares a `require` that clashes with the bundler's.
import { zipSync, type FlateCallback, type Zippable } from 'fflate/browser'

export * from 'fflate/browser'

export const zip = (files: Zippable, done: FlateCallback): void => done(null, zipSync(files))
