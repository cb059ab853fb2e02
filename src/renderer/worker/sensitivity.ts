export type Unused = never
