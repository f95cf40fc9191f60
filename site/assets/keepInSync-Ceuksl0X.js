//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-C7Arfhwx.js";