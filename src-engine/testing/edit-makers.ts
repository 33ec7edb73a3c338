// Asks the type checker which of the engine's exports are, or return, an Edit or a Move.
import ts from 'typescript'

/** Each with its name, its file and the exported value itself. */
export function editMakers() {
  const config = ts.getParsedCommandLineOfConfigFile(`${import.meta.dirname}/../tsconfig.json`, {}, ts.sys)
  const program = ts.createProgram(config.fileNames, config.options)
  const checker = program.getTypeChecker()

  const exported = config.fileNames.flatMap((file) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file))
    return module ? checker.getExportsOfModule(module).map((symbol) => ({ file, symbol })) : []
  })
  const typeNamed = (name) =>
    checker.getDeclaredTypeOfSymbol(exported.find(({ symbol }) => symbol.name === name && isInterface(symbol)).symbol)
  const wanted = ['Edit', 'Move'].map(typeNamed)

  /** An edit, or perhaps one, or a list of them, or a function that gives any of these. */
  function givesEdit(type) {
    if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Never)) return false
    if (type.isUnion()) return type.types.some(givesEdit)
    if (checker.isArrayType(type)) return checker.getTypeArguments(type).some(givesEdit)
    const results = type.getCallSignatures().map((signature) => signature.getReturnType())
    return results.some(givesEdit) || wanted.some((each) => checker.isTypeAssignableTo(type, each))
  }

  const makers = exported.filter(
    ({ symbol }) => symbol.flags & ts.SymbolFlags.Value && givesEdit(checker.getTypeOfSymbol(symbol)),
  )
  return Promise.all(
    makers.map(async ({ file, symbol: { name } }) => ({ name, file, maker: (await import(file))[name] })),
  )
}

const isInterface = (symbol) => symbol.flags & ts.SymbolFlags.Interface
