//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-DJc3io5E.js";