export const reportCommand = {
  usage: `Save a report (.pdf), slides (.pptx), a workbook (.xlsx) or a picture (.svg, .png)
  --tree NAME         This tree, rather than the first
  --set NAME=FORMULA  Give a variable another value; may be repeated
  --portfolio NAME    This portfolio's report; the default if the first one holds the first tree
  --classifier NAME   This classifier's PDF or slides, rather than a tree's
  --force             Replace OUT if it exists`,
  badOutput: 'The name of the file to write must end in .pdf, .pptx, .xlsx, .svg or .png: {{path}}',
  isModel: '{{path}} is the model itself. Give the report another name.',
  treeOrClassifier: "--tree and --set are for a tree's report, and cannot go with --classifier.",
  classifierIsPdf: "A classifier's report is a PDF or slides. Give a file name that ends in .pdf or .pptx.",
  portfolioAlone: '--portfolio cannot go with --tree or --classifier.',
  portfolioHasNoPicture:
    "A portfolio's report is a PDF, slides or a workbook. Give a file name that ends in .pdf, .pptx or .xlsx.",
  failed: 'Nothing was written. {{why}}',
  stopped:
    'Nothing was written: drawing stopped before it was done ({{detail}}). Try again, or export from the window.',
  tooLong:
    'Nothing was written: drawing took more than {{minutes}} minutes. Export from the window, where you can leave out slow sections.',
}
