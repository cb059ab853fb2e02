declare module 'highs/runtime?inline' {
  const dataUrl: string
  export default dataUrl
}
