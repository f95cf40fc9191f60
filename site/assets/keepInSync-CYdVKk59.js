//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-BSSP62xV.js";