export const app = { unexpected: 'Something went wrong: {{detail}}' }
