export const COLUMN_KINDS = ['number', 'category', 'text', 'date', 'identifier'] as const
