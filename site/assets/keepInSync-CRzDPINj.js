//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-C1MURISE.js";